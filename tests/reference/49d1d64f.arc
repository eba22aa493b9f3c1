pad | grow(straight)
