"""For each rival, the pictures in order of what they score there. `python -m tools.bench.favours` works it out."""

_RANKED = {
    "corona": "corazon tijeras cohete regalo escalera cofre corona sol mano machete sandia campana paraguas",
    "sandia": "corazon tijeras regalo corona escalera cofre cohete mano machete campana sol sandia paraguas",
    "alacran": "corazon tijeras escalera nopal regalo corona mano campana cohete machete sol cofre sandia",
    "escalera": "corazon tijeras cohete escalera cofre mano campana regalo machete sol sandia paraguas alacran",
    "tijeras": "corazon corona tijeras escalera cohete mano campana regalo sol paraguas sandia machete cofre",
    "sol": "corazon tijeras escalera cohete regalo corona mano campana machete cofre sol sandia paraguas",
    "tortuga": "corazon regalo corona tijeras cohete machete sol escalera cofre sandia paraguas mano campana",
    "nopal": "tijeras cohete regalo mano machete campana escalera corona sandia paraguas cofre corazon nopal",
    "campana": "corazon tijeras escalera corona cohete campana mano cofre sol machete sandia paraguas alacran",
    "paraguas": "escalera tijeras campana regalo corona machete sol cofre paraguas mano cohete alacran sandia",
    "cofre": "tijeras escalera campana regalo corona mano cofre machete sol paraguas nopal cohete alacran",
    "machete": "corazon tijeras escalera campana corona cofre sol machete mano paraguas sandia cohete alacran",
    "cohete": "corazon tijeras escalera regalo cohete corona mano campana sol paraguas cofre machete sandia",
    "regalo": "corazon tijeras corona regalo cohete cofre sol paraguas mano sandia machete escalera campana",
    "mano": "corazon tijeras corona regalo cohete paraguas escalera sol cofre mano sandia machete campana",
    "corazon": "corazon tijeras cohete corona sandia mano nopal campana paraguas regalo cofre alacran machete",
}
# The last three go unsaid, as they are only suggested to someone who has no others.
FAVOURS = {rival: tuple(ranked.split()) for rival, ranked in _RANKED.items()}
