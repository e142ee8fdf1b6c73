"""Blood & Iron: the battle of Königgrätz, 1866. Files are named for the chapters of its rules."""
