"""The live preview behind `kibook serve`."""
