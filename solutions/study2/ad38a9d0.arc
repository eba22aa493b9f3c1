# arc-evolve program, format 1
background(orange)
then objects(strict) | each(recolour(shape { [1/1]: maroon, [11/.1]: yellow, [1/1/1]: red, [11./.11]: azure, [.1./111/.1.]: green, [111/111]: grey })) | union
