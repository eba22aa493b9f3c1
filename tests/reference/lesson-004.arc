background(colour) then objects(mixed) | filter(area, largest) | top | dock(scene) | add(scene) | window(scene | objects(mixed) | filter(area, largest) | top | dock(scene))
