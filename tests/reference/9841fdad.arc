paint {
  panels | top | refit(scene | panels | nth(1) | swap(colour, scene | panels | top | colour));
}
