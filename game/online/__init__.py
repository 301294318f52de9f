"""The leaderboard client: Firebase Auth and Firestore, over REST. docs/leaderboard.md has the design."""
