"""Downloads a SmolLM2 model from Hugging Face and writes it as an 8-bit GGUF file.

Usage: smollm_gguf.py REPOSITORY DOWNLOAD_FOLDER OUTPUT

conda-forge's llama.cpp comes without its converter, which also needs PyTorch.
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches NumPy the weights' bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

repository, folder, output = sys.argv[1:]


def fetch(name):
    return Path(hf_hub_download(repository, name, local_dir=folder))


def read(name):
    return json.loads(fetch(name).read_text(encoding="utf-8"))


def add_shape(out, config):
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(out, config):
    tokenizer = read("tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    special = {t["content"] for t in tokenizer["added_tokens"] if t["special"]}
    tokens = sorted(ids, key=ids.get)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    out.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    out.add_bos_token_id(config["bos_token_id"])
    out.add_eos_token_id(config["eos_token_id"])
    out.add_add_bos_token(False)
    out.add_chat_template(read("tokenizer_config.json")["chat_template"])


def add_weights(out, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weight in load_file(fetch("model.safetensors")).items():
        weight = weight.astype(np.float32)
        if heads := rotated.get(name.split(".")[-2]):
            # Transformers rotates a head's two halves together; llama.cpp, neighbouring rows.
            weight = weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        name = names.get_name(name, try_suffixes=(".weight",))
        if weight.ndim == 1:
            out.add_tensor(name, weight)
        else:
            out.add_tensor(name, gguf.quantize(weight, q8), raw_dtype=q8)


config = read("config.json")
out = gguf.GGUFWriter(output, "llama")
out.add_name(repository)
for add in (add_shape, add_tokenizer, add_weights):
    add(out, config)
out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
