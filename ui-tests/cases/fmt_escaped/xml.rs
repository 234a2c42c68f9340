use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([Xml], "<a b={1}/>", "a");
    let _ = fmt_escaped!([Xml], "<a>&{1};</a>", "a");
    let _ = fmt_escaped!([Xml], "<!-- {1} -->", "a");
    let _ = fmt_escaped!([Xml], "<![CDATA[{1}]]>", "a");
    let _ = fmt_escaped!([Xml], "<?style {1}?>", "a");
    let _ = fmt_escaped!([Xml], "<!DOCTYPE a SYSTEM '{1}'>", "a");
    let _ = fmt_escaped!([Xml], "<a>{1}></a>", "a");
    let _ = fmt_escaped!([Xml], "<a>R & D: {1}</a>", "a");
    let _ = fmt_escaped!([Xml], "<script>f('{1}')</script>", "a");
    let _ = fmt_escaped!([Xml], "<svg onload='f({1})'/>", "a");
}
