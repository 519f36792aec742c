title: {en: Format 1, ko: 형식 1}
languages: [en, ko]
