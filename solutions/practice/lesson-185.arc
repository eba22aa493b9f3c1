# arc-evolve program, format 1
background(azure)
then paint {
  motley | objects(mixed) | each(cutout | within {
    background(colour)
    then paint {
      every_way {
        drop(azure) | spread([.........../.........../.......1.../.........../.......1.11/...1......./.1.1.1.1.11/.1.1......./.1.1.1.1.1.])
      } where not scene;
      motley | ray(straight) where not scene;
    }
    then paint {
      regular where not scene;
    }
  } | solid) | union;
}
