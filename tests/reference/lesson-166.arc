background(black) then repeat { add(objects(plain) | having(beam(nearest_side | opposite, scene) | area, above, 0) | filter(area, largest) | each(beam(nearest_side | opposite, scene)) | union) }
