background(black)
then window(objects(mixed) | filter(area, largest) | top | holes | grow(all))
then paint {
  keep(trim | colour) | connect(grain | quarter_turn) where not border;
}
