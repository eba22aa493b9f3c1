background(black)
then split_colours | each(colour { green: slide(toward(rest), scene), red: self }) | union
then paint {
  azure where keep(red) | reflect_in(scene | keep(green));
}
