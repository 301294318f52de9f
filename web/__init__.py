"""Takes the game to the browser: the page, the runtime under it, and the site that holds both."""
