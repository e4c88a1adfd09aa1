"""For each rival, the pictures in order of what they score there. `python -m tools.bench.favours` works it out."""

_RANKED = {
    "corona": "corazon cohete regalo tijeras escalera cofre corona sol mano machete sandia campana paraguas",
    "sandia": "corazon regalo corona tijeras escalera cofre cohete mano machete campana sol sandia paraguas",
    "alacran": "corazon escalera tijeras nopal regalo corona mano campana cohete machete sol cofre sandia",
    "escalera": "corazon tijeras cohete escalera cofre mano campana regalo machete sol sandia paraguas alacran",
    "tijeras": "corazon corona tijeras escalera mano cohete campana regalo sol paraguas sandia machete cofre",
    "sol": "corazon escalera cohete regalo corona tijeras mano campana machete cofre sol sandia paraguas",
    "tortuga": "corazon regalo corona cohete machete sol cofre sandia tijeras escalera paraguas mano campana",
    "nopal": "cohete regalo mano tijeras machete campana escalera corona sandia paraguas cofre nopal alacran",
    "campana": "corazon escalera corona cohete tijeras campana mano cofre sol machete sandia paraguas alacran",
    "paraguas": "escalera tijeras campana regalo corona machete sol cofre paraguas mano cohete alacran sandia",
    "cofre": "tijeras escalera campana regalo corona mano cofre machete sol paraguas nopal cohete alacran",
    "machete": "corazon tijeras escalera campana corona cofre sol machete mano paraguas sandia cohete alacran",
    "cohete": "corazon escalera regalo cohete tijeras corona mano campana sol paraguas cofre machete sandia",
    "regalo": "corazon corona regalo tijeras cohete cofre sol paraguas mano sandia machete escalera campana",
    "mano": "corazon corona regalo cohete tijeras paraguas sol cofre escalera mano sandia machete campana",
    "corazon": "corazon cohete corona sandia mano tijeras nopal campana paraguas regalo cofre alacran machete",
}
# The last three go unsaid, as they are only suggested to someone who has no others.
FAVOURS = {rival: tuple(ranked.split()) for rival, ranked in _RANKED.items()}
