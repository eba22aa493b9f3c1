background(black)
then objects(mixed) | each(shift(pointing, keep(yellow) | area)) | union
