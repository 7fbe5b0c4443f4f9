"""From the questions that the bot answered badly to what mends them."""
