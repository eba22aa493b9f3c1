background(colour)
then facing(compact | long_axis) {
  cells | dye([285]) | union
}
