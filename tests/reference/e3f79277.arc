background(colour)
then scale(2) | resize(16, 16, pointing | opposite) | inside(border) | hull | edge(straight)
