background(black)
then outside(keep(yellow) | box) | crop | pad | orientations | having(colour_at(left), is, scene | keep(yellow) | contents | colour_at(left)) | nth(1) | add(scene | keep(yellow) | cutout)
