# arc-evolve program, format 1
background(azure)
then paint {
  azure where objects(plain) | each(centre | sight(layer | colour { blue: vertical, red: straight, green: up })) | union;
  azure where keep(green) and interior(all);
}
