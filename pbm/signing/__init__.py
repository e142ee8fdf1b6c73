"""Keys, signatures and signed files, in the formats of OpenSSH and OpenPGP."""
