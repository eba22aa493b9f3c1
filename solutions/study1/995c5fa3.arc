# arc-evolve program, format 1
background(black)
then objects(plain) | each(dot | recolour(layer | form { [1]: red, [1111/1..1/1..1/1111]: azure, [1..1/1111/1111/1..1]: green, [1111/1111/1..1/1..1]: yellow })) | line_up(down, 0) | stretch(3, 1)
