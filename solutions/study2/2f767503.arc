# arc-evolve program, format 1
background(orange)
then paint {
  orange where objects(strict) | lying(on, scene | keep(maroon) | ray(straight)) | lying(off, scene | keep(maroon) | sight(straight)) | union;
}
