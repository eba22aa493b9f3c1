background(black)
then bar(scene | objects(mixed) | filter(colour_at(down), rarest) | count, right)
