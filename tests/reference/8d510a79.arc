background(black)
then paint {
  keep(red) | link(vertical, scene | keep(grey));
  keep(blue) | objects(plain) | each(ray(toward(scene | keep(grey)) | opposite)) | union;
}
