panels | having(colours, is, 1) | summary
