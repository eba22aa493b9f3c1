background(red)
then outside(scene | objects(mixed) | filter(rarest, commonest) | union) | add(scene | objects(mixed) | filter(rarest, commonest) | each(dock(scene)) | union)
