RATE = 0.2


def gross_price(net):
    return round(net * (1 + RATE), 2)
