background(colour)
then drop(azure) | objects(plain) | each(shift(pointing, 1) | box) | union
