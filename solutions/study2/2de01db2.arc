# arc-evolve program, format 1
background(black)
then split_colours | filter(height, smallest) | each(reflect_in(self) | ray(horizontal)) | union
