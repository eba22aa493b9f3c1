# arc-evolve program, format 1
background(grey)
then regions | each(dot | recolour(layer | shape { [1111/1..1/1..1/1111]: azure, [1111/.11./.11./1111]: green, [1111/1111/1..1/1..1]: yellow, [1111/1111/1111/1111]: red })) | line_up(down, 0) | mosaic(3) { self, self, self }
