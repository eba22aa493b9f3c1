background(black)
then split_colours | each(within {
  clear | paint {
    main;
    objects(plain) | each(approach(scene | main)) | union;
  }
}) | union
