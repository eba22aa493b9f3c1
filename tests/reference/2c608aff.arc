background(colour)
then paint {
  outside(largest_block(2)) | link(straight, scene | largest_block(2));
}
