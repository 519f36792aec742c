pypi: httpx==0.28.1
sha256: "75e98c5f16b0f35b567856f597f06ff2270a374470a5c2392242528e3e3e42fc"
include: ["httpx/**/*.py"]
