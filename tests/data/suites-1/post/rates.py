class Letter:
    def price(self, grams):
        base = 80
        return base + grams // 20


class Parcel:
    def price(self, grams):
        base = 400
        return base + grams // 5


def stamp(letter: Letter):
    cents = letter.price(20)
    return f"{cents} cents"


def label(parcel: Parcel):
    cents = parcel.price(900)
    return f"{cents} cents, fragile"
