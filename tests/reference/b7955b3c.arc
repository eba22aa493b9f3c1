background(azure)
then strata | each(box) | union
