# arc-evolve program, format 1
background(black)
then facing(scene | pointing | opposite) {
  paint {
    outside(scene | largest_block(1)) | gather(scene) where zones | union;
    outside(scene | largest_block(1)) | gather(scene) | solid where motley | swell(all, 4);
    black where rotate(clockwise) and rotate(halfway);
  }
}
