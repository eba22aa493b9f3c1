# arc-evolve program, format 1
background(black)
then split_colours | having(height, is, 1) | each(reflect_in(self) | ray(horizontal)) | union
