"""Images: minimal sufficient explanations, their database, class rules and evidence pictures."""
