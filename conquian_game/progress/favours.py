"""For each rival, the pictures in order of what they score there. `python -m tools.bench.favours` works it out."""

_RANKED = {
    "corona": "corazon cohete escalera cofre sol mano machete campana regalo sandia corona paraguas tijeras",
    "sandia": "corazon cohete escalera cofre corona machete mano sol campana sandia regalo paraguas tijeras",
    "alacran": "corazon escalera nopal mano campana cohete corona sol machete cofre sandia regalo paraguas",
    "escalera": "corazon cohete cofre escalera mano campana machete sol sandia tijeras regalo paraguas alacran",
    "tijeras": "corazon corona escalera mano cohete campana paraguas sol machete sandia regalo cofre nopal",
    "sol": "corazon escalera cohete mano campana corona machete cofre sol sandia paraguas regalo nopal",
    "tortuga": "corazon cohete corona cofre machete sandia escalera sol regalo paraguas mano campana alacran",
    "nopal": "cohete mano machete campana sandia escalera corona paraguas cofre regalo nopal alacran tijeras",
    "campana": "corazon escalera cohete corona campana mano sol machete cofre sandia paraguas alacran tijeras",
    "paraguas": "escalera campana machete sol cofre corona paraguas mano regalo cohete alacran tijeras tortuga",
    "cofre": "escalera campana machete cofre mano sol tijeras corona paraguas regalo nopal alacran cohete",
    "machete": "corazon escalera campana corona sol cofre paraguas machete mano sandia cohete tijeras alacran",
    "cohete": "corazon escalera cohete mano campana corona sol paraguas cofre regalo machete sandia nopal",
    "regalo": "corazon corona cohete cofre paraguas sol sandia machete mano escalera campana regalo nopal",
    "mano": "corazon cohete corona paraguas mano escalera sol cofre sandia machete regalo campana nopal",
    "corazon": "corazon cohete sandia mano nopal campana corona paraguas cofre alacran machete sol regalo",
}
# The last three go unsaid, as they are only suggested to someone who has no others.
FAVOURS = {rival: tuple(ranked.split()) for rival, ranked in _RANKED.items()}
