"""The languages, and the sentences for what the rules, the bots and the files report as codes."""
