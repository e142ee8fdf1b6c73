"""Games as data: the packs that come with pbm, and the loader for any pack."""
