"""Makes and checks assets/voice/. No model that it uses is shipped."""
