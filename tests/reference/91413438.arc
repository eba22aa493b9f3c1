background(black)
then wrap(gaps | area) | resize(scene | gaps | area, scene | gaps | area, up_left) | fractal(scene)
