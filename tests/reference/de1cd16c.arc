split_colours | reject(area, smallest) | filter(contents | area, largest) | top | dot
