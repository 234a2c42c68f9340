//! The table of attributes, against the standards and the libraries that give each a meaning.

use crate::html::{assert_contexts, contexts};
use crate::pages::Page;

/// The indexes of attributes of HTML 4 and the WHATWG's standard, without event handlers, as Titus
/// Wormer's package html-element-attributes 3.5 lists them.
const INDEX: &str = "abbr accept accept-charset accesskey action align alink allow allowfullscreen \
    allowpaymentrequest allowusermedia alpha alt archive as async autocapitalize autocomplete \
    autocorrect autofocus autoplay axis background bgcolor blocking border cellpadding \
    cellspacing char charoff charset checked cite class classid clear closedby code codebase \
    codetype color colorspace cols colspan command commandfor compact content contenteditable \
    controls coords crossorigin data datetime declare decoding default defer dir dirname \
    disabled download draggable enctype enterkeyhint exportparts face fetchpriority for form \
    formaction formenctype formmethod formnovalidate formtarget frame frameborder headers height \
    hidden high href hreflang hspace http-equiv id imagesizes imagesrcset inert inputmode \
    integrity is ismap itemid itemprop itemref itemscope itemtype kind label lang language link \
    list loading longdesc loop low manifest marginheight marginwidth max maxlength media method \
    min minlength multiple muted name nohref nomodule nonce noresize noshade novalidate nowrap \
    object open optimum part pattern ping placeholder playsinline popover popovertarget \
    popovertargetaction poster preload profile prompt readonly referrerpolicy rel required rev \
    reversed rows rowspan rules sandbox scheme scope scrolling selected shadowrootclonable \
    shadowrootcustomelementregistry shadowrootdelegatesfocus shadowrootmode \
    shadowrootserializable shape size sizes slot span spellcheck src srcdoc srclang srcset \
    standby start step style summary tabindex target text title translate type typemustmatch \
    usemap valign value valuetype version vlink vspace width wrap writingsuggestions";

#[test]
fn every_attribute_of_the_standard_is_known() {
    let is_unknown = |name: &&str| {
        let refusal = Page::of_strings(&format!("<p {name}='§'>")).err();
        refusal.is_some_and(|refusal| refusal.summary().as_str().contains("does not know"))
    };
    assert!(is_unknown(&"titel"));
    assert_eq!(INDEX.split(' ').filter(is_unknown).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_has_its_kind() {
    let kinds = [
        (
            "Attribute",
            "title rel method download draggable role aria-label viewBox stroke-width data-online data-text hx-target",
        ),
        ("Paint", "fill stroke mask cursor"),
        ("bool", "disabled checked selected open hidden required multiple async"),
        (
            "Url",
            "href action formaction cite ping data-href data-api-url data-user_uri hx-get hx-post hx-action hx-push-url",
        ),
        ("number", "sandbox allow is http-equiv titel (click) wire:click data-a:b"),
        (
            "numberorbool",
            "onclick srcdoc hx-on:click hx-on::load hx-vals hx-vars hx-swap data-hx-trigger x-data x-on:click @click :class \
            x-bind:disabled v-if v-on:click :key ng-click data-ng-init ng_click data-bind data-on-click data-on:click data-signals _",
        ),
        (
            "refused",
            "x-html v-html x-bind v-bind :href x-bind:src v-bind:action :style :srcdoc :onclick :is :[a] :innerHTML :inner-html.prop \
            ng-bind-html ng-href ng-include data-attr:href",
        ),
    ];
    for (kind, names) in kinds {
        for (name, element) in
            names.split_whitespace().flat_map(|name| [(name, "p"), (name, "my-card")])
        {
            let is_free = element == "my-card" && name == "titel";
            let code = format!("<{element} {name}='§'>");
            assert_eq!(contexts(&code), if is_free { "Attribute" } else { kind }, "{code}");
        }
    }
}

#[test]
fn other_attributes_count_in_any_order_and_the_first_of_a_name() {
    assert_contexts(
        "
        Url | <link href='§' rel=canonical> ¦ <link rel='shortcut icon' href='§'> ¦ <link rel=icon rel=stylesheet href='§'>
        number | <link href='§'> ¦ <link rel=stylesheet rel=icon href='§'> ¦ <link href='§' rel='alternate stylesheet'>
        number Attribute | <meta name='§' content='§'> ¦ <meta name='ht§' content='§'>
        Attribute Attribute | <meta name='twitter:§' content='§'> ¦ <meta name='‡' content='§'> ¦ <meta property='§' content='§'>
        Url | <link rel=preload as=image href='§'>
        number | <link rel=preload as=script href='§'>
        Attribute number | <link rel='§' href='§'>
        Attribute | <meta content='§' name=a> ¦ <meta property=a content='§'> ¦ <p content='§'> ¦ <animate to='§' attributeName=x>
        number | <meta content='§'> ¦ <meta name=a content='§' http-equiv=refresh> ¦ <meta name=htmx-config content='§'>
        number | <set attributeName=href to='§'> ¦ <animate values='§'> ¦ <script type='§'></script> ¦ <param value='§'>
        Script | <script type=module type=a>f(§)</script>
        refused | <script type=a type=module>f(§)</script> ¦ <p data-bind='html: ¥'> ¦ <p data-attr='¥' data-signals>
        numberorbool | <p data-text='§'></p><p data-on-click=a> ¦ <p data-bind='text: §'>
        ",
    );
}
