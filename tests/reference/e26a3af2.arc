prevail(grain)
