#!/bin/sh
# Sets up llama.cpp's server with a small open model, and runs it on loopback
# until it is interrupted. Then, in another terminal:
#
#   agenttracer trace LOG --event EVENT --llm local --llm-url http://127.0.0.1:8080/v1
#
# It needs micromamba and python3. Arguments go to llama-server, such as
# "--threads 1". The environment may set:
#
#   LLAMA_DIR   where the program and the model are kept (about 2 GB)
#   LLAMA_PORT  the port, by default 8080
#   LLAMA_GGUF  a model file of your own, in place of the download
set -eu

repository=HuggingFaceTB/SmolLM2-135M-Instruct
dir=${LLAMA_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/agenttracer-llama}
model=${LLAMA_GGUF:-$dir/smollm2-135m-instruct.gguf}

need() {
	command -v "$1" >/dev/null || { echo "$0: $1 is not on the PATH: install it first" >&2; exit 2; }
}

mkdir -p "$dir"
if [ ! -x "$dir/env/bin/llama-server" ]; then
	need micromamba
	micromamba create -y -p "$dir/env" --override-channels -c conda-forge 'llama.cpp=*=cpu*'
fi
if [ -z "${LLAMA_GGUF:-}" ] && [ ! -f "$model" ]; then
	need python3
	python3 -m venv "$dir/venv"
	"$dir/venv/bin/pip" install -q gguf huggingface_hub ml_dtypes safetensors
	"$dir/venv/bin/python" "$(dirname "$0")/smollm_gguf.py" "$repository" "$dir/weights" "$model.part"
	mv "$model.part" "$model"
fi
exec "$dir/env/bin/llama-server" --model "$model" --alias local --ctx-size 8192 --parallel 1 \
	--host 127.0.0.1 --port "${LLAMA_PORT:-8080}" --no-webui "$@"
