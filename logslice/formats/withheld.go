package formats

// The formats whose content may be switched off or encrypted.

func (spans) MayWithhold()       {}
func (langfuse) MayWithhold()    {}
func (langSmith) MayWithhold()   {}
func (liteLLM) MayWithhold()     {}
func (agentsStore) MayWithhold() {}
