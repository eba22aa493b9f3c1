background(black)
then cut(3, 1) | each(dot | recolour(layer | shape { [1111/1111/1111/1111]: red, [1111/1..1/1..1/1111]: azure, [1111/.11./.11./1111]: green, [1111/1111/1..1/1..1]: yellow })) | line_up(down, 0) | stretch(3, 1)
