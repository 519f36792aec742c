pypi: fastapi==0.135.3
sha256: "bd6d7caf1a2bdd8d676843cdcd2287729572a1ef524fc4d65c17ae002a1be654"
include: ["fastapi/**/*.py"]
