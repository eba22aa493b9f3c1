# arc-evolve program, format 1
background(azure)
then objects(plain) | each(within {
  paint {
    maroon where swell(all, width) and ray(down);
    magenta where swell(all, height) and ray(right);
  }
}) | union
